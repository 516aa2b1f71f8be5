"""Prints seaborn's best time, in ms, to draw bandChart's median and quartiles as an SVG."""

import io
import sys
import timeit

import pandas
import seaborn
from matplotlib.figure import Figure

turns = pandas.read_csv(sys.argv[1]).astype({"power": str})


def draw():
    figure = Figure()
    band = {"estimator": "median", "errorbar": ("pi", 50)}
    seaborn.lineplot(turns, x="turn", y="total", hue="power", ax=figure.subplots(), **band)
    figure.savefig(io.StringIO(), format="svg")


print(1000 * min(timeit.repeat(draw, number=1, repeat=10)))
