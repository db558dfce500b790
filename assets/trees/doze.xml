<?xml version="1.0" encoding="UTF-8"?>
<root BTCPP_format="4" main_tree_to_execute="Nap">
  <BehaviorTree ID="Nap">
    <ReactiveFallback name="Nap">
      <Sequence name="WokenByAFriend">
        <ScriptCondition name="FriendIsNear" code="ally_distance &lt; 2"/>
        <Say line="I wasn't asleep!|Just resting my eyes."/>
        <Script name="StayAwake" code="my_awake_until = time + 15"/>
      </Sequence>
      <Sequence name="Sleep">
        <!-- His senses come back when he leaves the mode. -->
        <Senses name="ShutEyes" sight="0" hearing="80"/>
        <Say name="Snore" line="Zzz..."/>
        <Doze msec="8000"/>
      </Sequence>
    </ReactiveFallback>
  </BehaviorTree>
</root>
