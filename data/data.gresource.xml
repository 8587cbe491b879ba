<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/fluxtwin/Fluxtwin/data">
    <file>cell-cycle-genes.txt</file>
    <file>compounds.csv</file>
    <file>human-genes.csv</file>
    <file>isotopes.csv</file>
    <file>metabolite-enzymes.csv</file>
    <file>metabolite-sensors.csv</file>
    <file>mouse-genes.csv</file>
    <file>simulated-markers.gmt</file>
  </gresource>
</gresources>
