<?xml version="1.0" encoding="UTF-8"?>
<!--
  A program that claims application/xml becomes its default wherever only a text editor opened it before.
  So Keyreel claims a type that XML inherits from after text/plain: it is offered for XML, and comes last.
-->
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-keyreel-openable">
    <comment>File that Keyreel may open</comment>
  </mime-type>
  <mime-type type="application/xml">
    <sub-class-of type="application/x-keyreel-openable"/>
  </mime-type>
</mime-info>
