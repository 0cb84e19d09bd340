<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
<w:fonts xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main">
<w:font w:name="Arial"><w:family w:val="swiss"/><w:pitch w:val="variable"/></w:font>
</w:fonts>
