<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
<a:theme xmlns:a="http://schemas.openxmlformats.org/drawingml/2006/main" name="gametree"><a:themeElements>
<a:clrScheme name="gametree">
<a:dk1><a:srgbClr val="000000"/></a:dk1>
<a:lt1><a:srgbClr val="FFFFFF"/></a:lt1>
<a:dk2><a:srgbClr val="333333"/></a:dk2>
<a:lt2><a:srgbClr val="DEDEDE"/></a:lt2>
<a:accent1><a:srgbClr val="1C62C9"/></a:accent1>
<a:accent2><a:srgbClr val="D0261C"/></a:accent2>
<a:accent3><a:srgbClr val="12803C"/></a:accent3>
<a:accent4><a:srgbClr val="B36B00"/></a:accent4>
<a:accent5><a:srgbClr val="6B4FA0"/></a:accent5>
<a:accent6><a:srgbClr val="808080"/></a:accent6>
<a:hlink><a:srgbClr val="1C62C9"/></a:hlink>
<a:folHlink><a:srgbClr val="6B4FA0"/></a:folHlink>
</a:clrScheme>
<a:fontScheme name="gametree">
<a:majorFont><a:latin typeface="Arial"/><a:ea typeface=""/><a:cs typeface=""/></a:majorFont>
<a:minorFont><a:latin typeface="Arial"/><a:ea typeface=""/><a:cs typeface=""/></a:minorFont>
</a:fontScheme>
<a:fmtScheme name="gametree">
<a:fillStyleLst>
<a:solidFill><a:schemeClr val="phClr"/></a:solidFill>
<a:solidFill><a:schemeClr val="phClr"/></a:solidFill>
<a:solidFill><a:schemeClr val="phClr"/></a:solidFill>
</a:fillStyleLst>
<a:lnStyleLst>
<a:ln w="9525"><a:solidFill><a:schemeClr val="phClr"/></a:solidFill></a:ln>
<a:ln w="9525"><a:solidFill><a:schemeClr val="phClr"/></a:solidFill></a:ln>
<a:ln w="9525"><a:solidFill><a:schemeClr val="phClr"/></a:solidFill></a:ln>
</a:lnStyleLst>
<a:effectStyleLst>
<a:effectStyle><a:effectLst/></a:effectStyle>
<a:effectStyle><a:effectLst/></a:effectStyle>
<a:effectStyle><a:effectLst/></a:effectStyle>
</a:effectStyleLst>
<a:bgFillStyleLst>
<a:solidFill><a:schemeClr val="phClr"/></a:solidFill>
<a:solidFill><a:schemeClr val="phClr"/></a:solidFill>
<a:solidFill><a:schemeClr val="phClr"/></a:solidFill>
</a:bgFillStyleLst>
</a:fmtScheme>
</a:themeElements></a:theme>
