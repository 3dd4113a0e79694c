# conda env create -f environment.yml && conda activate bestfit && bestfit
# tests/test_project.py keeps this in step with pyproject.toml.
name: bestfit
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.11  # Binder's repo2docker ignores a range
  - anywidget>=0.9.18
  - charset-normalizer>=3.4
  - filelock>=3.16
  - ipykernel>=6.29.5
  - ipywidgets>=8.1.7
  - jupyter_server>=2.16
  - jupyterlab>=4.4
  - latex2mathml>=3.77
  - matplotlib-base>=3.10
  - mistune>=3.1
  - nbconvert>=7.16.6
  - numpy>=2.1
  - pandas>=2.3
  - pillow>=11
  - python-calamine>=0.4
  - scikit-learn>=1.7
  - scipy>=1.15
  - statsmodels>=0.14.5
  - formulaic>=1.1
  # For the tests
  - html5lib>=1.1
  - hypothesis>=6.120
  - nbval>=0.11
  - notebook>=7.4
  - openpyxl>=3.1.5
  - playwright-python>=1.50
  - pytest>=8.3
  - pyyaml>=6.0.2
  - pip
  - pip:
      - marionette-driver>=3.7
      - -e .
