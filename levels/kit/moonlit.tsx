<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="moonlit" tilewidth="64" tileheight="64" tilecount="120" columns="12">
 <image source="moonlit.png" width="768" height="640"/>
 <tile id="0" probability="1"><objectgroup><object id="1" x="0" y="0"><polygon points="0,64 64,64 64,0 0,0"/></object></objectgroup></tile>
 <tile id="1" probability="1"><objectgroup><object id="1" x="0" y="0"><polygon points="0,64 64,64 64,0 0,0"/></object></objectgroup></tile>
 <tile id="2" probability="1"><objectgroup><object id="1" x="0" y="0"><polygon points="0,64 64,64 64,0 0,0"/></object></objectgroup></tile>
 <tile id="3" probability="1"><objectgroup><object id="1" x="0" y="0"><polygon points="0,64 64,64 64,0 0,0"/></object></objectgroup></tile>
 <tile id="4" probability="1"><objectgroup><object id="1" x="0" y="0"><polygon points="0,64 64,64 64,0 0,0"/></object></objectgroup></tile>
 <tile id="5" probability="1"><objectgroup><object id="1" x="0" y="0"><polygon points="0,64 64,64 64,0 0,0"/></object></objectgroup></tile>
 <tile id="6" probability="1"><objectgroup><object id="1" x="0" y="0"><polygon points="0,64 64,64 64,0 0,0"/></object></objectgroup></tile>
 <tile id="7" probability="1"><objectgroup><object id="1" x="0" y="0"><polygon points="0,64 64,64 64,0 0,0"/></object></objectgroup></tile>
 <tile id="8" probability="1"><objectgroup><object id="1" x="0" y="0"><polygon points="0,64 64,64 64,0 0,0"/></object></objectgroup></tile>
 <tile id="9" probability="1"><objectgroup><object id="1" x="0" y="0"><polygon points="0,64 64,64 64,0 0,0"/></object></objectgroup></tile>
 <tile id="10" probability="1"><objectgroup><object id="1" x="0" y="0"><polygon points="0,64 64,64 64,0 0,0"/></object></objectgroup></tile>
 <tile id="11" probability="1"><objectgroup><object id="1" x="0" y="0"><polygon points="0,64 64,64 64,0 0,0"/></object></objectgroup></tile>
 <tile id="12" probability="1"><objectgroup><object id="1" x="0" y="0"><polygon points="0,64 64,64 64,0 0,0"/></object></objectgroup></tile>
 <tile id="13" probability="5"><objectgroup><object id="1" x="0" y="0"><polygon points="0,64 64,64 64,0 0,0"/></object></objectgroup></tile>
 <tile id="14" probability="1"><objectgroup><object id="1" x="0" y="0"><polygon points="0,64 64,64 64,0 0,0"/></object></objectgroup></tile>
 <tile id="15" probability="1"><objectgroup><object id="1" x="0" y="0"><polygon points="0,64 64,64 64,0 0,0"/></object></objectgroup></tile>
 <tile id="16" probability="1"><objectgroup><object id="1" x="0" y="0"><polygon points="0,64 64,64 64,0 0,0"/></object></objectgroup></tile>
 <tile id="17" probability="1"><objectgroup><object id="1" x="0" y="0"><polygon points="0,64 64,64 64,0 0,0"/></object></objectgroup></tile>
 <tile id="18" probability="1"><objectgroup><object id="1" x="0" y="0"><polygon points="0,64 64,64 64,0 0,0"/></object></objectgroup></tile>
 <tile id="19" probability="1"><objectgroup><object id="1" x="0" y="0"><polygon points="0,64 64,64 64,0 0,0"/></object></objectgroup></tile>
 <tile id="20" probability="1"><objectgroup><object id="1" x="0" y="0"><polygon points="0,64 64,64 64,0 0,0"/></object></objectgroup></tile>
 <tile id="21" probability="1"><objectgroup><object id="1" x="0" y="0"><polygon points="0,64 64,64 64,0 0,0"/></object></objectgroup></tile>
 <tile id="22" probability="1"><objectgroup><object id="1" x="0" y="0"><polygon points="0,64 64,64 64,0 0,0"/></object></objectgroup></tile>
 <tile id="23" probability="1"><objectgroup><object id="1" x="0" y="0"><polygon points="0,64 64,64 64,0 0,0"/></object></objectgroup></tile>
 <tile id="24" probability="1"><objectgroup><object id="1" x="0" y="0"><polygon points="0,64 64,64 64,0 0,0"/></object></objectgroup></tile>
 <tile id="25" probability="1"><objectgroup><object id="1" x="0" y="0"><polygon points="0,64 64,64 64,0 0,0"/></object></objectgroup></tile>
 <tile id="26" probability="1"><objectgroup><object id="1" x="0" y="0"><polygon points="0,64 64,64 64,0 0,0"/></object></objectgroup></tile>
 <tile id="27" probability="1"><objectgroup><object id="1" x="0" y="0"><polygon points="0,64 64,64 64,0 0,0"/></object></objectgroup></tile>
 <tile id="28" probability="1"><objectgroup><object id="1" x="0" y="0"><polygon points="0,64 64,64 64,0 0,0"/></object></objectgroup></tile>
 <tile id="29" probability="1"><objectgroup><object id="1" x="0" y="0"><polygon points="0,64 64,64 64,0 0,0"/></object></objectgroup></tile>
 <tile id="30" probability="1"><objectgroup><object id="1" x="0" y="0"><polygon points="0,64 64,64 64,0 0,0"/></object></objectgroup></tile>
 <tile id="31" probability="1"><objectgroup><object id="1" x="0" y="0"><polygon points="0,64 64,64 64,0 0,0"/></object></objectgroup></tile>
 <tile id="32" probability="1"><objectgroup><object id="1" x="0" y="0"><polygon points="0,64 64,64 64,0 0,0"/></object></objectgroup></tile>
 <tile id="33" probability="1"><objectgroup><object id="1" x="0" y="0"><polygon points="0,64 64,64 64,0 0,0"/></object></objectgroup></tile>
 <tile id="34" probability="1"><objectgroup><object id="1" x="0" y="0"><polygon points="0,64 64,64 64,0 0,0"/></object></objectgroup></tile>
 <tile id="35" probability="1"><objectgroup><object id="1" x="0" y="0"><polygon points="0,64 64,64 64,0 0,0"/></object></objectgroup></tile>
 <tile id="36" probability="1"><objectgroup><object id="1" x="0" y="0"><polygon points="0,64 64,64 64,0 0,0"/></object></objectgroup></tile>
 <tile id="37" probability="1"><objectgroup><object id="1" x="0" y="0"><polygon points="0,64 64,64 64,0 0,0"/></object></objectgroup></tile>
 <tile id="38" probability="1"><objectgroup><object id="1" x="0" y="0"><polygon points="0,64 64,64 64,0 0,0"/></object></objectgroup></tile>
 <tile id="39" probability="1"><objectgroup><object id="1" x="0" y="0"><polygon points="0,64 64,64 64,0 0,0"/></object></objectgroup></tile>
 <tile id="40" probability="1"><objectgroup><object id="1" x="0" y="0"><polygon points="0,64 64,64 64,0 0,0"/></object></objectgroup></tile>
 <tile id="41" probability="1"><objectgroup><object id="1" x="0" y="0"><polygon points="0,64 64,64 64,0 0,0"/></object></objectgroup></tile>
 <tile id="42" probability="1"><objectgroup><object id="1" x="0" y="0"><polygon points="0,64 64,64 64,0 0,0"/></object></objectgroup></tile>
 <tile id="43" probability="1"><objectgroup><object id="1" x="0" y="0"><polygon points="0,64 64,64 64,0 0,0"/></object></objectgroup></tile>
 <tile id="44" probability="1"><objectgroup><object id="1" x="0" y="0"><polygon points="0,64 64,64 64,0 0,0"/></object></objectgroup></tile>
 <tile id="45" probability="1"><objectgroup><object id="1" x="0" y="0"><polygon points="0,64 64,64 64,0 0,0"/></object></objectgroup></tile>
 <tile id="46" probability="1"><objectgroup><object id="1" x="0" y="0"><polygon points="0,64 64,64 64,0 0,0"/></object></objectgroup></tile>
 <tile id="48"><objectgroup><object id="1" x="0" y="0"><polygon points="0,64 64,64 64,0"/></object></objectgroup></tile>
 <tile id="49"><objectgroup><object id="1" x="0" y="0"><polygon points="0,64 64,64 0,0"/></object></objectgroup></tile>
 <tile id="50"><objectgroup><object id="1" x="0" y="0"><polygon points="0,64 64,64 64,32"/></object></objectgroup></tile>
 <tile id="51"><objectgroup><object id="1" x="0" y="0"><polygon points="0,64 64,64 64,0 0,32"/></object></objectgroup></tile>
 <tile id="52"><objectgroup><object id="1" x="0" y="0"><polygon points="0,64 64,64 64,32 0,0"/></object></objectgroup></tile>
 <tile id="53"><objectgroup><object id="1" x="0" y="0"><polygon points="0,64 64,64 0,32"/></object></objectgroup></tile>
 <tile id="54" probability="0.6"><objectgroup><object id="1" x="0" y="0"><polygon points="0,64 64,64 64,0 0,0"/></object></objectgroup></tile>
 <tile id="55" probability="0.6"><objectgroup><object id="1" x="0" y="0"><polygon points="0,64 64,64 64,0 0,0"/></object></objectgroup></tile>
 <tile id="56" probability="0.6"><objectgroup><object id="1" x="0" y="0"><polygon points="0,64 64,64 64,0 0,0"/></object></objectgroup></tile>
 <tile id="57" probability="0.6"><objectgroup><object id="1" x="0" y="0"><polygon points="0,64 64,64 64,0 0,0"/></object></objectgroup></tile>
 <tile id="58" probability="0.6"><objectgroup><object id="1" x="0" y="0"><polygon points="0,64 64,64 64,0 0,0"/></object></objectgroup></tile>
 <tile id="59" probability="0.6"><objectgroup><object id="1" x="0" y="0"><polygon points="0,64 64,64 64,0 0,0"/></object></objectgroup></tile>
 <tile id="60"><objectgroup><object id="1" x="0" y="0"><polygon points="0,64 64,64 64,0 0,0"/></object></objectgroup></tile>
 <tile id="61"><objectgroup><object id="1" x="0" y="0"><polygon points="0,64 64,64 64,0 0,0"/></object></objectgroup></tile>
 <tile id="62"><objectgroup><object id="1" x="0" y="0"><polygon points="0,64 64,64 64,0 0,0"/></object></objectgroup></tile>
 <tile id="63"><objectgroup><object id="1" x="0" y="0"><polygon points="0,64 64,64 64,0 0,0"/></object></objectgroup></tile>
 <tile id="64"><objectgroup><object id="1" x="0" y="0"><polygon points="0,64 64,64 64,0 0,0"/></object></objectgroup></tile>
 <tile id="65"><objectgroup><object id="1" x="0" y="0"><polygon points="0,64 64,64 64,0 0,0"/></object></objectgroup></tile>
 <tile id="66" probability="0.35"><objectgroup><object id="1" x="0" y="0"><polygon points="0,64 64,64 64,0 0,0"/></object></objectgroup></tile>
 <tile id="67" probability="0.35"><objectgroup><object id="1" x="0" y="0"><polygon points="0,64 64,64 64,0 0,0"/></object></objectgroup></tile>
 <tile id="68" probability="0.35"><objectgroup><object id="1" x="0" y="0"><polygon points="0,64 64,64 64,0 0,0"/></object></objectgroup></tile>
 <tile id="69" probability="0.04"><objectgroup><object id="1" x="0" y="0"><polygon points="0,64 64,64 64,0 0,0"/></object></objectgroup></tile>
 <tile id="70" probability="0.04"><objectgroup><object id="1" x="0" y="0"><polygon points="0,64 64,64 64,0 0,0"/></object></objectgroup></tile>
 <tile id="71" probability="0.04"><objectgroup><object id="1" x="0" y="0"><polygon points="0,64 64,64 64,0 0,0"/></object></objectgroup></tile>
 <tile id="72" type="oneway"><objectgroup><object id="1" x="0" y="0"><polygon points="0,16 64,16 64,0 0,0"/></object></objectgroup></tile>
 <tile id="73" type="oneway"><objectgroup><object id="1" x="0" y="0"><polygon points="0,16 64,16 64,0 0,0"/></object></objectgroup></tile>
 <tile id="74" type="oneway"><objectgroup><object id="1" x="0" y="0"><polygon points="0,16 64,16 64,0 0,0"/></object></objectgroup></tile>
 <tile id="75" type="oneway"><objectgroup><object id="1" x="0" y="0"><polygon points="0,16 64,16 64,0 0,0"/></object></objectgroup></tile>
 <tile id="76" type="hazard"><objectgroup><object id="1" x="0" y="0"><polygon points="0,64 64,64 64,32 0,32"/></object></objectgroup></tile>
 <tile id="77" type="hazard"><objectgroup><object id="1" x="0" y="0"><polygon points="0,0 0,64 32,64 32,0"/></object></objectgroup></tile>
 <tile id="78" type="hazard"><objectgroup><object id="1" x="0" y="0"><polygon points="64,0 0,0 0,32 64,32"/></object></objectgroup></tile>
 <tile id="79" type="hazard"><objectgroup><object id="1" x="0" y="0"><polygon points="64,64 64,0 32,0 32,64"/></object></objectgroup></tile>
 <tile id="80" type="scenery" probability="5"></tile>
 <tile id="81" type="scenery" probability="1"></tile>
 <tile id="82" type="scenery" probability="1"></tile>
 <tile id="83" type="scenery" probability="1"></tile>
 <tile id="86"><animation><frame tileid="86" duration="110"/><frame tileid="87" duration="110"/><frame tileid="88" duration="110"/><frame tileid="89" duration="110"/></animation></tile>
 <wangsets>
  <wangset name="Ground" type="corner" tile="-1">
   <wangcolor name="Ground" color="#efa862" tile="-1" probability="1"/>
   <wangtile tileid="24" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="0" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="12" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="2" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="31" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="1" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="33" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="26" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="25" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="42" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="43" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="14" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="45" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="46" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="13" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="54" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="55" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="56" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="57" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="58" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="59" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="66" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="67" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="68" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="69" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="70" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="71" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="Hills" type="corner" tile="-1">
   <wangcolor name="Hills" color="#efa862" tile="-1" probability="1"/>
   <wangtile tileid="24" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="12" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="31" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="1" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="26" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="25" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="42" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="43" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="14" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="45" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="13" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="48" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="60" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="49" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="61" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="54" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="55" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="56" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="57" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="58" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="59" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="66" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="67" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="68" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="69" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="70" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="71" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="Thin ground" type="mixed" tile="-1">
   <wangcolor name="Thin ground" color="#efa862" tile="-1" probability="1"/>
   <wangtile tileid="27" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="36" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="4" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="24" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="3" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="15" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="5" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="6" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="7" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="0" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="8" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="12" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="38" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="9" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="37" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="10" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="11" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="16" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="17" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="18" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="19" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="20" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="21" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="22" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="23" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="2" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="28" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="29" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="30" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="31" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="1" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="32" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="33" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="26" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="34" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="25" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="35" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="40" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="41" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="42" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="43" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="14" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="44" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="45" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="46" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="13" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="54" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="55" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="56" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="57" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="58" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="59" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="66" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="67" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="68" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="69" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="70" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="71" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
  <wangset name="Cave wall" type="corner" tile="-1">
   <wangcolor name="Cave wall" color="#efa862" tile="-1" probability="1"/>
   <wangtile tileid="80" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="81" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="82" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="83" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
 </wangsets>
</tileset>
