<?xml version="1.0" encoding="UTF-8"?>
<root BTCPP_format="4" main_tree_to_execute="Engage">
  <BehaviorTree ID="Engage">
    <Fallback name="Engage">
      <Sequence name="Defend">
        <Condition ID="Struck"/>
        <Cooldown name="NowAndThen" msec="1500">
          <ForceSuccess name="OrAnswer">
            <Parry msec="900" _while="!parried"/>
          </ForceSuccess>
        </Cooldown>
      </Sequence>
      <Cooldown name="CallOut" msec="8000">
        <Shout/>
      </Cooldown>
      <!-- A chase takes him out of earshot of those whom he has told. -->
      <When name="HueAndCry" abort="lower_priority">
        <ScriptCondition name="NeedsMore" code="since_shout > 2.5 &amp;&amp; thief_distance > 2.6 &amp;&amp; weapon_ready &amp;&amp; difficulty != easy &amp;&amp; (loot_missed || allies_fighting &lt; 2)"/>
        <Cry name="Halloo" tiles="20"/>
      </When>
      <When name="Obey" abort="lower_priority">
        <Condition ID="HasDuty" errand="flank"/>
        <Sequence name="Flank">
          <DutyDone/>
          <Say line="Going round!|I'll cut him off!"/>
          <ForceSuccess name="OrSkip">
            <Sequence name="KeepClear">
              <Detour to="{duty}" place="{aside}"/>
              <MoveTo name="GoWide" to="{aside}" pace="run" within="0.6" watch="true"/>
            </Sequence>
          </ForceSuccess>
          <MoveTo name="GoRound" to="{duty}" pace="run" within="1" watch="true"/>
        </Sequence>
      </When>
      <When name="InRange" abort="lower_priority">
        <Condition ID="TargetWithin" tiles="3"/>
        <Attack engage_range="3"/>
      </When>
      <HeadOff name="Chase" within="1"/>
      <!-- There is no way to him. -->
      <Face name="Glare" at="{last_known}" msec="800"/>
    </Fallback>
  </BehaviorTree>
</root>
