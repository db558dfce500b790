<?xml version="1.0" encoding="UTF-8"?>
<root BTCPP_format="4" main_tree_to_execute="Peer">
  <BehaviorTree ID="Peer">
    <ReactiveFallback name="Peer">
      <Sequence name="Redirect">
        <Condition ID="FreshLead"/>
        <TakeLead place="{spot}"/>
      </Sequence>
      <Sequence name="LookFromHere">
        <Face at="{spot}" msec="1500"/>
        <Cry name="RaiseAlarm" tiles="22" _skipIf="!found_body"/>
        <LookAround msec="4000" degrees="40"/>
        <GiveUp/>
      </Sequence>
    </ReactiveFallback>
  </BehaviorTree>
</root>
