<?xml version="1.0" encoding="UTF-8"?>
<root BTCPP_format="4" main_tree_to_execute="Cover">
  <BehaviorTree ID="Cover">
    <ReactiveFallback name="Cover">
      <Sequence name="CatchSight">
        <ScriptCondition name="OutOfSight" code="partner_unseen > 0.5"/>
        <GoTo name="GoOn" where="ahead_of_partner" pace="hurry" within="0.3"/>
        <LookAround msec="3000" degrees="120"/>
      </Sequence>
      <Sequence name="KeepUp">
        <ScriptCondition name="LeftBehind" code="partner_distance > 2.2"/>
        <GoTo name="Follow" where="behind_partner" pace="hurry" within="0.3"/>
      </Sequence>
      <LookAt name="WatchHisBack" where="partners_back" msec="2000"/>
    </ReactiveFallback>
  </BehaviorTree>
</root>
