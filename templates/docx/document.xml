<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
<w:document xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main" xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships" xmlns:wp="http://schemas.openxmlformats.org/drawingml/2006/wordprocessingDrawing" xmlns:a="http://schemas.openxmlformats.org/drawingml/2006/main" xmlns:pic="http://schemas.openxmlformats.org/drawingml/2006/picture">
<w:body>
@@body@@<w:sectPr>
<w:pgSz w:w="@@width@@" w:h="@@height@@" w:orient="@@orientation@@"/>
<w:pgMar w:top="@@margin@@" w:right="@@margin@@" w:bottom="@@margin@@" w:left="@@margin@@" w:header="440" w:footer="440" w:gutter="0"/>
</w:sectPr>
</w:body>
</w:document>
