<?xml version="1.0" encoding="utf-8"?>
<gameList>
  <game>
    <path>./Faultwarden.sh</path>
    <name>Faultwarden</name>
    <desc>Strike a chasm across a floating island. Every piece that it cuts off from the Heartstone falls, with the enemies on it.</desc>
    <genre>Action</genre>
    <players>1</players>
    <image>./faultwarden/screenshot.png</image>
  </game>
</gameList>
