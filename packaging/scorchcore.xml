<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-scorchcore-level">
    <comment>Scorchcore level</comment>
    <sub-class-of type="application/json"/>
    <glob pattern="*.level.json"/>
  </mime-type>
  <mime-type type="application/x-scorchcore-model">
    <comment>Scorchcore model</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.model.json"/>
  </mime-type>
</mime-info>
