"""The notebook and the manual's Python run."""

import re
from pathlib import Path

import nbformat
from conftest import ROOT
from nbclient import NotebookClient


def test_the_notebook_goes_from_rules_to_a_slide():
    notebook = nbformat.read(ROOT / "examples/rules-to-slide.ipynb", as_version=4)
    # Over local sockets, the kernel opens no port.
    client = NotebookClient(notebook)
    client.km = client.create_kernel_manager()
    client.km.transport = "ipc"
    client.execute()
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    assert all(output.output_type == "execute_result" for output in outputs)
    shown = {kind for output in outputs for kind in output.data}
    assert shown >= {"image/svg+xml", "text/html", "text/markdown"}
    assert Path("out/one-or-half.pdf").read_bytes().startswith(b"%PDF")


def test_the_manuals_examples_run(desk):
    page = (ROOT / "docs/python.md").read_text(encoding="utf-8")
    names: dict = {}
    for title, block in re.findall(r"```python(?: title=(\S+))?\n(.*?)```", page, re.DOTALL):
        if title:
            desk.write(title, block)
        else:
            exec(block, names)  # noqa: S102
    commands = re.findall(r"^    gametree (.*)", page, re.MULTILINE)
    assert commands and Path("slide.pdf").exists()
    for command in commands:
        desk.run(command)
