from bestfit.shell import cell_id, display, run_number, running_shell  # noqa: F401
