"""Makes the two small fonts beside this file. It needs fontTools.

Each has one character, 胜, drawn as an upright bar whose width tells which font was used.
"""

from pathlib import Path

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTCollection
from fontTools.ttLib.tables.TupleVariation import TupleVariation


def font(family: str, weight: int, bar: int) -> FontBuilder:
    pen = TTGlyphPen(None)
    pen.moveTo((0, 0))
    for corner in [(0, 700), (bar, 700), (bar, 0)]:
        pen.lineTo(corner)
    pen.closePath()
    builder = FontBuilder(1000)
    builder.setupGlyphOrder([".notdef", "bar"])
    builder.setupCharacterMap({ord("胜"): "bar"})
    builder.setupGlyf({".notdef": TTGlyphPen(None).glyph(), "bar": pen.glyph()})
    builder.setupHorizontalMetrics({".notdef": (1000, 0), "bar": (1000, 0)})
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": family, "styleName": "Regular", "psName": family.replace(" ", "")})
    builder.setupOS2(usWeightClass=weight, fsType=0)
    builder.setupPost()
    return builder


here = Path(__file__).parent

# The bar is as wide as the weight, and the default is the thinnest.
variable = font("Bar Variable", 100, 100)
variable.setupFvar([("wght", 100, 100, 900, "Weight")], [])
widening = [(0, 0), (0, 0), (800, 0), (800, 0)] + [(0, 0)] * 4
variable.setupGvar({"bar": [TupleVariation({"wght": (0, 1, 1)}, widening)]})
variable.save(here / "variable.ttf")

collection = TTCollection()
faces = [("Bar JP", 400, 200), ("Bar SC Thin", 100, 50), ("Bar SC", 400, 500)]
collection.fonts = [font(*face).font for face in faces]
collection.save(here / "collection.ttc")
