<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
<w:styles xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main">
<w:docDefaults>
<w:rPrDefault><w:rPr>
<w:rFonts w:ascii="Arial" w:hAnsi="Arial" w:eastAsia="Microsoft YaHei" w:cs="Arial"/>
<w:sz w:val="@@size@@"/><w:szCs w:val="@@size@@"/><w:lang w:val="@@language@@" w:eastAsia="zh-CN"/>
</w:rPr></w:rPrDefault>
<w:pPrDefault><w:pPr><w:spacing w:after="0" w:line="259" w:lineRule="auto"/></w:pPr></w:pPrDefault>
</w:docDefaults>
<w:style w:type="paragraph" w:default="1" w:styleId="Normal">
<w:name w:val="Normal"/><w:qFormat/><w:pPr><w:spacing w:before="120"/></w:pPr>
</w:style>
<w:style w:type="paragraph" w:styleId="Heading1">
<w:name w:val="heading 1"/><w:basedOn w:val="Normal"/><w:next w:val="Normal"/><w:qFormat/>
<w:pPr><w:keepNext/><w:tabs><w:tab w:val="right" w:pos="@@room@@"/></w:tabs><w:spacing w:before="0" w:after="80"/><w:outlineLvl w:val="0"/></w:pPr>
<w:rPr><w:b/><w:sz w:val="@@heading-size@@"/><w:szCs w:val="@@heading-size@@"/></w:rPr>
</w:style>
<w:style w:type="paragraph" w:customStyle="1" w:styleId="NameAndDate">
<w:name w:val="Name and Date"/><w:basedOn w:val="Normal"/><w:next w:val="Normal"/>
<w:pPr><w:tabs><w:tab w:val="left" w:leader="underscore" w:pos="@@name-end@@"/><w:tab w:val="left" w:pos="@@date-begin@@"/><w:tab w:val="right" w:leader="underscore" w:pos="@@room@@"/></w:tabs><w:spacing w:before="200" w:after="160"/></w:pPr>
</w:style>
<w:style w:type="paragraph" w:customStyle="1" w:styleId="Exercise">
<w:name w:val="Exercise"/><w:basedOn w:val="Normal"/><w:qFormat/>
<w:pPr><w:keepNext/><w:keepLines/><w:spacing w:before="280"/><w:ind w:left="@@indent@@" w:hanging="@@indent@@"/></w:pPr>
</w:style>
<w:style w:type="paragraph" w:customStyle="1" w:styleId="Figure">
<w:name w:val="Figure"/><w:basedOn w:val="Normal"/><w:next w:val="Normal"/><w:qFormat/>
<w:pPr><w:spacing w:before="40" w:line="240" w:lineRule="auto"/><w:jc w:val="right"/></w:pPr>
</w:style>
<w:style w:type="paragraph" w:customStyle="1" w:styleId="WritingLine">
<w:name w:val="Writing Line"/><w:basedOn w:val="Normal"/><w:qFormat/>
<w:pPr><w:pBdr><w:bottom w:val="single" w:sz="4" w:space="0" w:color="A0A0A0"/><w:between w:val="single" w:sz="4" w:space="0" w:color="A0A0A0"/></w:pBdr><w:spacing w:before="0" w:line="@@line@@" w:lineRule="exact"/><w:ind w:left="@@indent@@"/></w:pPr>
</w:style>
<w:style w:type="paragraph" w:customStyle="1" w:styleId="Answer">
<w:name w:val="Answer"/><w:basedOn w:val="Normal"/><w:qFormat/>
<w:pPr><w:spacing w:after="80"/><w:ind w:left="@@indent@@"/></w:pPr><w:rPr><w:b/></w:rPr>
</w:style>
<w:style w:type="paragraph" w:customStyle="1" w:styleId="TableText">
<w:name w:val="Table Text"/><w:basedOn w:val="Normal"/>
<w:pPr><w:spacing w:before="20" w:after="20"/></w:pPr><w:rPr><w:sz w:val="@@table-size@@"/><w:szCs w:val="@@table-size@@"/></w:rPr>
</w:style>
<w:style w:type="paragraph" w:customStyle="1" w:styleId="TableHeading">
<w:name w:val="Table Heading"/><w:basedOn w:val="TableText"/><w:pPr><w:keepNext/></w:pPr><w:rPr><w:b/></w:rPr>
</w:style>
<w:style w:type="table" w:customStyle="1" w:styleId="DrawingBox">
<w:name w:val="Drawing Box"/>
<w:tblPr><w:tblBorders><w:top w:val="single" w:sz="4" w:space="0" w:color="A0A0A0"/><w:left w:val="single" w:sz="4" w:space="0" w:color="A0A0A0"/><w:bottom w:val="single" w:sz="4" w:space="0" w:color="A0A0A0"/><w:right w:val="single" w:sz="4" w:space="0" w:color="A0A0A0"/></w:tblBorders></w:tblPr>
</w:style>
<w:style w:type="table" w:customStyle="1" w:styleId="KeyTable">
<w:name w:val="Key Table"/>
<w:tblPr><w:tblBorders><w:top w:val="single" w:sz="4" w:space="0" w:color="A0A0A0"/><w:bottom w:val="single" w:sz="4" w:space="0" w:color="A0A0A0"/><w:insideH w:val="single" w:sz="4" w:space="0" w:color="A0A0A0"/></w:tblBorders><w:tblCellMar><w:right w:w="120" w:type="dxa"/></w:tblCellMar></w:tblPr>
</w:style>
</w:styles>
