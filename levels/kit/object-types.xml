<?xml version="1.0" encoding="UTF-8"?>
<objecttypes>
 <objecttype name="spawn" color="#8fdc4a">
 </objecttype>
 <objecttype name="goal" color="#8fdc4a">
  <property name="when" type="string" default=""/>
  <property name="rides" type="string" default=""/>
 </objecttype>
 <objecttype name="checkpoint" color="#8fdc4a">
  <property name="when" type="string" default=""/>
  <property name="rides" type="string" default=""/>
 </objecttype>
 <objecttype name="hazard" color="#f0345c">
  <property name="bouncy" type="bool" default="false"/>
  <property name="when" type="string" default=""/>
  <property name="rides" type="string" default=""/>
  <property name="dx" type="float" default="0"/>
  <property name="dy" type="float" default="0"/>
  <property name="path" type="object" default="0"/>
  <property name="speed" type="float" default="2"/>
  <property name="wait" type="float" default="0"/>
  <property name="ease" type="bool" default="false"/>
  <property name="spin" type="float" default="0"/>
 </objecttype>
 <objecttype name="coin" color="#ffc94d">
  <property name="secret" type="bool" default="false"/>
  <property name="when" type="string" default=""/>
  <property name="rides" type="string" default=""/>
 </objecttype>
 <objecttype name="sign" color="#35aca4">
  <property name="text" type="string" default=""/>
  <property name="when" type="string" default=""/>
  <property name="rides" type="string" default=""/>
 </objecttype>
 <objecttype name="solid" color="#efa862">
  <property name="surface_speed" type="float" default="0"/>
  <property name="grip" type="float" default="1"/>
  <property name="when" type="string" default=""/>
 </objecttype>
 <objecttype name="oneway" color="#efa862">
  <property name="surface_speed" type="float" default="0"/>
  <property name="grip" type="float" default="1"/>
  <property name="when" type="string" default=""/>
 </objecttype>
 <objecttype name="platform" color="#35aca4">
  <property name="dx" type="float" default="0"/>
  <property name="dy" type="float" default="0"/>
  <property name="path" type="object" default="0"/>
  <property name="speed" type="float" default="2"/>
  <property name="wait" type="float" default="0"/>
  <property name="ease" type="bool" default="false"/>
  <property name="spin" type="float" default="0"/>
  <property name="oneway" type="bool" default="false"/>
  <property name="surface_speed" type="float" default="0"/>
  <property name="grip" type="float" default="1"/>
  <property name="when" type="string" default=""/>
 </objecttype>
 <objecttype name="spring" color="#35aca4">
  <property name="height" type="float" default="5"/>
  <property name="when" type="string" default=""/>
  <property name="rides" type="string" default=""/>
 </objecttype>
 <objecttype name="pickup" color="#ffc94d">
  <property name="power" type="string" propertytype="power" default="high_jump"/>
  <property name="duration" type="float" default="0"/>
  <property name="when" type="string" default=""/>
  <property name="rides" type="string" default=""/>
 </objecttype>
 <objecttype name="skill" color="#ffc94d">
  <property name="skill" type="string" default=""/>
  <property name="duration" type="float" default="0"/>
  <property name="when" type="string" default=""/>
  <property name="rides" type="string" default=""/>
 </objecttype>
 <objecttype name="crumble" color="#efa862">
  <property name="delay" type="float" default="0.5"/>
  <property name="back_after" type="float" default="3"/>
 </objecttype>
 <objecttype name="crate" color="#35aca4">
  <property name="density" type="float" default="30"/>
 </objecttype>
 <objecttype name="seesaw" color="#35aca4">
  <property name="density" type="float" default="30"/>
 </objecttype>
 <objecttype name="bridge" color="#35aca4">
  <property name="sag" type="float" default="0.03"/>
 </objecttype>
 <objecttype name="enemy" color="#f0345c">
  <property name="kind" type="string" default=""/>
  <property name="period" type="float" default="2"/>
  <property name="guards_goal" type="bool" default="false"/>
  <property name="when" type="string" default=""/>
  <property name="sends" type="string" default=""/>
  <property name="phase_sends" type="string" default=""/>
 </objecttype>
 <objecttype name="switch" color="#d870e8">
  <property name="sends" type="string" default=""/>
  <property name="by" type="string" propertytype="by" default="touch"/>
  <property name="seconds" type="float" default="0"/>
  <property name="toggle" type="bool" default="false"/>
  <property name="unseen" type="bool" default="false"/>
  <property name="when" type="string" default=""/>
  <property name="rides" type="string" default=""/>
 </objecttype>
 <objecttype name="key" color="#d870e8">
  <property name="sends" type="string" default=""/>
  <property name="when" type="string" default=""/>
  <property name="rides" type="string" default=""/>
 </objecttype>
 <objecttype name="door" color="#d870e8">
  <property name="when" type="string" default=""/>
 </objecttype>
 <objecttype name="breakable" color="#efa862">
  <property name="sends" type="string" default=""/>
 </objecttype>
 <objecttype name="ladder" color="#efa862">
  <property name="when" type="string" default=""/>
 </objecttype>
 <objecttype name="wind" color="#6aa8f0">
  <property name="vx" type="float" default="0"/>
  <property name="vy" type="float" default="0"/>
  <property name="when" type="string" default=""/>
  <property name="rides" type="string" default=""/>
 </objecttype>
 <objecttype name="water" color="#6aa8f0">
  <property name="when" type="string" default=""/>
 </objecttype>
 <objecttype name="tuning" color="#6aa8f0">
  <property name="when" type="string" default=""/>
  <property name="rides" type="string" default=""/>
 </objecttype>
 <objecttype name="anchor" color="#35aca4">
  <property name="when" type="string" default=""/>
  <property name="rides" type="string" default=""/>
 </objecttype>
 <objecttype name="counterweight" color="#35aca4">
  <property name="partner" type="string" default=""/>
  <property name="travel" type="float" default="4"/>
 </objecttype>
 <objecttype name="passage" color="#8fdc4a">
  <property name="to" type="string" default=""/>
  <property name="when" type="string" default=""/>
  <property name="rides" type="string" default=""/>
 </objecttype>
 <objecttype name="camera" color="#6aa8f0">
  <property name="view_height" type="float" default="0"/>
  <property name="when" type="string" default=""/>
 </objecttype>
 <objecttype name="talker" color="#8fdc4a">
  <property name="text" type="string" default=""/>
  <property name="look" type="string" default=""/>
  <property name="sends" type="string" default=""/>
  <property name="when" type="string" default=""/>
  <property name="rides" type="string" default=""/>
 </objecttype>
 <objecttype name="backwall" color="#8a6a9a">
 </objecttype>
 <objecttype name="cover" color="#8a6a9a">
 </objecttype>
 <objecttype name="scenery" color="#8a6a9a">
 </objecttype>
</objecttypes>
