<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-sandtable-level">
    <comment>Sandtable level</comment>
    <sub-class-of type="text/plain"/>
    <icon name="sandtable"/>
    <glob pattern="*.level"/>
  </mime-type>
  <mime-type type="application/x-sandtable-replay">
    <comment>Sandtable replay</comment>
    <icon name="sandtable"/>
    <glob pattern="*.replay"/>
  </mime-type>
</mime-info>
