"""Prints what python-pptx finds in a deck, as JSON."""

import json
import sys

from pptx import Presentation


def described(shape):
    element = shape._element
    return {
        "kind": element.tag.rpartition("}")[2],
        "name": shape.name,
        "text": "".join(element.xpath(".//a:t/text()")),
        "ids": element.xpath(".//p:cNvPr/@id"),
        "glued": element.xpath(".//a:stCxn/@id | .//a:endCxn/@id"),
        "alt": "".join(element.xpath("./*/p:cNvPr/@descr")),
        "languages": sorted(set(element.xpath(".//a:rPr/@lang"))),
        "own_colours": len(element.xpath(".//a:srgbClr")),
        "wraps": element.xpath("./p:txBody/a:bodyPr/@wrap") == ["square"],
        "italic": "".join(element.xpath(".//a:r[a:rPr/@i='1']/a:t/text()")),
        "lowered": "".join(element.xpath(".//a:r[a:rPr/@baseline<0]/a:t/text()")),
    }


deck = Presentation(sys.argv[1])
slides = [
    {
        "title": slide.shapes.title and slide.shapes.title.text,
        "shapes": [described(one) for one in slide.shapes],
    }
    for slide in deck.slides
]
json.dump({"size": [deck.slide_width.pt, deck.slide_height.pt], "slides": slides}, sys.stdout)
