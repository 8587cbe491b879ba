<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <!-- The alias is the name that users type. -->
  <gresource prefix="/org/fluxtwin/Fluxtwin/models">
    <file alias="glutamine">glutamine.xml</file>
    <file alias="purine">purine.xml</file>
    <file alias="serine">serine.xml</file>
  </gresource>
  <!-- Without atom maps, so not offered for tracing. -->
  <gresource prefix="/org/fluxtwin/Fluxtwin/networks">
    <file alias="central">central.xml</file>
  </gresource>
</gresources>
