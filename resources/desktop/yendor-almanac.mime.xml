<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-ttyrec">
    <comment>Terminal recording</comment>
    <glob pattern="*.ttyrec"/>
    <glob pattern="*.ttyrec.gz"/>
    <glob pattern="*.ttyrec.bz2"/>
    <glob pattern="*.ttyrec.xz"/>
  </mime-type>
  <mime-type type="application/x-asciicast">
    <comment>asciinema recording</comment>
    <glob pattern="*.cast"/>
  </mime-type>
</mime-info>
