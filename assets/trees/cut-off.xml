<?xml version="1.0" encoding="UTF-8"?>
<root BTCPP_format="4" main_tree_to_execute="CutOff">
  <BehaviorTree ID="CutOff">
    <ReactiveFallback name="CutOff">
      <Sequence name="SpinRound">
        <ScriptCondition name="Startled" code="startled"/>
        <IfThenElse name="GuardOrLook">
          <ScriptCondition name="ExpectsAKnife" code="thief_is_armed &amp;&amp; parries"/>
          <Parry name="EnGarde" msec="700"/>
          <LookAt name="Spin" where="lead" msec="400"/>
        </IfThenElse>
      </Sequence>
      <Sequence name="PassItOn">
        <ScriptCondition name="HasNews" code="since_shout > 2 &amp;&amp; (sighting_age &lt; 2 || loot_missed_for &lt; 6) &amp;&amp; allies_near &lt; 2"/>
        <Cry name="Relay" tiles="20"/>
      </Sequence>
      <Sequence name="LeaveItToThem">
        <ScriptCondition name="WellWatched" code="thiefs_goal_distance &lt; 10 &amp;&amp; thiefs_goal_distance > 3.5 &amp;&amp; allies_on_watch >= 3"/>
        <Say name="Spare" line="They have it. Back to my post!|Enough here. I'll watch my own ground."/>
        <GiveUp/>
      </Sequence>
      <Sequence name="GetThere">
        <ScriptCondition name="IsAway" code="thiefs_goal_distance > 2"/>
        <GoTo name="RunAhead" where="thiefs_goal" pace="run" within="1" _onFailure="my_no_way_until = time + 30"/>
      </Sequence>
      <Sequence name="Watch">
        <Mutter line="He'll come this way.|I'll wait for him here."/>
        <LookAt name="WatchTheWay" where="thief" msec="400"/>
        <LookAround msec="1500" degrees="70" _while="sighting_age > 2"/>
      </Sequence>
    </ReactiveFallback>
  </BehaviorTree>
</root>
