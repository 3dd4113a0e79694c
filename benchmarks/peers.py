"""One scene (200 points, residuals, a line and a contour map), written four usual ways."""

SCENE = """
import ipywidgets as W, matplotlib.pyplot as plt, numpy as np
rng = np.random.default_rng(0)
x = rng.uniform(4, 10, 200)
y = 0.57 * x - 0.98 + rng.normal(0, 0.3, 200)
ms, bs = np.linspace(0, 1.2, 60), np.linspace(-4, 2, 60)
cost = np.log(((ms[:, None] * x + bs[:, None, None] - y) ** 2).mean(-1))
m = W.FloatSlider(0.3, min=0, max=1.2, step=0.005, description="m", layout={"width": "600px"})
b = W.FloatSlider(-1, min=-4, max=2, step=0.01, description="b")
ends, gaps, stick_x = np.array([4, 10]), np.full(200, np.nan), np.repeat(x, 3)

def frame():
    fitted = m.value * x + b.value
    sticks = np.c_[y, fitted, gaps].ravel()
    return sticks, m.value * ends + b.value, f"MSE {((y - fitted) ** 2).mean():.3f}"
"""

MATPLOTLIB = """
def build():
    figure, (left, right) = plt.subplots(1, 2, figsize=(9, 3.6), dpi=100)
    left.scatter(x, y, s=10)
    left.set(xlabel="cgpa", ylabel="package", ylim=(0, 6))
    right.contour(ms, bs, cost, 12)
    (sticks,) = left.plot(stick_x, frame()[0], lw=0.6, c="r")
    (line,) = left.plot(ends, [0, 0])
    (dot,) = right.plot([0], [0], "o")
    label = left.text(0.03, 0.9, "", transform=left.transAxes)
    def move():
        stick_y, line_y, text = frame()
        sticks.set_ydata(stick_y); line.set_ydata(line_y); label.set_text(text)
        dot.set_data([m.value], [b.value])
    return figure, move
"""

SHOW = """
m.observe(update, "value"); b.observe(update, "value"); update()
W.VBox([m, b, picture])"""

INTERACT = """
@W.interact(m=m, b=b)
def draw(m, b):
    build()[1]()
    plt.show()"""

IPYMPL = """
with plt.ioff():
    figure, move = build()
picture = figure.canvas
def update(_=None):
    move()
    picture.draw_idle()
"""

PLOTLY = """
import plotly.graph_objects as go
from plotly.subplots import make_subplots
picture = go.FigureWidget(make_subplots(1, 2))
picture.update_layout(width=900, height=360, showlegend=False)
picture.add_scatter(x=x, y=y, mode="markers")
picture.add_scatter(x=stick_x, mode="lines").add_scatter(x=ends, mode="lines")
picture.add_contour(x=ms, y=bs, z=cost, contours_coloring="lines", showscale=False, row=1, col=2)
picture.add_scatter(x=[0], y=[0], row=1, col=2)
def update(_=None):
    with picture.batch_update():
        picture.data[1].y, picture.data[2].y, picture.layout.title.text = frame()
        picture.data[4].x, picture.data[4].y = [m.value], [b.value]
"""

BQPLOT = """
import bqplot as bq
data = {"x": bq.LinearScale(), "y": bq.LinearScale(min=0, max=6)}
space = {"x": bq.LinearScale(min=0, max=1.2), "y": bq.LinearScale(min=-4, max=2)}
sticks = bq.Lines(x=stick_x, y=frame()[0], scales=data, stroke_width=0.6)
line, dot = bq.Lines(x=ends, y=[0, 0], scales=data), bq.Scatter(x=[0], y=[0], scales=space)
def panel(scales, *marks):
    axes = [bq.Axis(scale=scales["x"]), bq.Axis(scale=scales["y"], orientation="vertical")]
    return bq.Figure(marks=list(marks), axes=axes, layout={"width": "450px", "height": "360px"})
left = panel(data, bq.Scatter(x=x, y=y, scales=data, default_size=10), sticks, line)
heat = bq.HeatMap(x=ms, y=bs, color=cost, scales={**space, "color": bq.ColorScale()})
picture = W.HBox([left, panel(space, heat, dot)])
def update(_=None):
    sticks.y, line.y, left.title = frame()
    with dot.hold_sync():
        dot.x, dot.y = [m.value], [b.value]
"""

PEERS = {
    "interact": SCENE + MATPLOTLIB + INTERACT,
    "ipympl": "%matplotlib widget" + SCENE + MATPLOTLIB + IPYMPL + SHOW,
    "plotly": SCENE + PLOTLY + SHOW,
    "bqplot": SCENE + BQPLOT + SHOW,
}
