<?xml version="1.0" encoding="UTF-8"?>
<root BTCPP_format="4" main_tree_to_execute="FetchHelp">
  <BehaviorTree ID="FetchHelp">
    <Sequence name="FetchHelp">
      <Say line="Help! A thief!|I'm not paid for this!"/>
      <!-- The bell and the cry both tell where he saw the thief, and he then searches there with the rest. -->
      <Fallback name="BellOrFriend">
        <Sequence name="RingIt">
          <ScriptCondition name="BellIsNear" code="bell_distance &lt; 30"/>
          <GoTo name="RunToBell" where="bell" pace="run" within="1"/>
          <RingBell/>
        </Sequence>
        <Sequence name="TellAFriend">
          <ForceSuccess name="OrSkip">
            <GoTo name="RunToFriend" where="next_post" pace="run" within="3"/>
          </ForceSuccess>
          <Cry tiles="16" msec="600"/>
        </Sequence>
      </Fallback>
      <Script name="Done" code="my_quiet_until = time + 30"/>
    </Sequence>
  </BehaviorTree>
</root>
