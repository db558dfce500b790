<?xml version="1.0" encoding="UTF-8"?>
<root BTCPP_format="4" main_tree_to_execute="Retreat">
  <BehaviorTree ID="Retreat">
    <Sequence name="Retreat">
      <ForceSuccess name="OrSkip">
        <Cooldown name="CallForHelp" msec="4000">
          <Cry tiles="18"/>
        </Cooldown>
      </ForceSuccess>
      <Cover place="{cover}"/>
      <!-- If another guard reserves the place first, this fails and he picks again. -->
      <Parallel name="InCover" success_count="1">
        <Reserve spot="{cover}"/>
        <Sequence name="Withdraw">
          <!-- He does not turn his back on a dagger. -->
          <ForceSuccess name="OrSkip">
            <Parallel name="BackOff" success_count="1" _while="tracking &amp;&amp; thief_distance &lt; 3 &amp;&amp; thief_is_armed &amp;&amp; parries">
              <MoveTo name="GiveGround" to="{cover}" pace="hurry" within="0.3" watch="true"/>
              <Parry name="GuardUp" msec="4000"/>
            </Parallel>
          </ForceSuccess>
          <ForceSuccess name="OrSkip">
            <MoveTo name="MoveToCover" to="{cover}" pace="limp" within="0.3"/>
          </ForceSuccess>
          <Face name="LookBack" at="{last_known}" msec="500"/>
          <Fallback name="LieLow">
            <When name="WhileSafe" abort="self">
              <Inverter name="Not">
                <Condition ID="TargetWithin" tiles="2.5"/>
              </Inverter>
              <Recover/>
            </When>
            <!-- Cornered, he guards himself for a moment before he looks for other cover. -->
            <Parry name="AtBay" msec="700" _failureIf="!parries"/>
          </Fallback>
        </Sequence>
      </Parallel>
    </Sequence>
  </BehaviorTree>
</root>
