<?xml version="1.0" encoding="UTF-8"?>
<root BTCPP_format="4" main_tree_to_execute="Cover">
  <BehaviorTree ID="Cover">
    <ReactiveFallback name="Cover">
      <Sequence name="KeepUp">
        <ScriptCondition name="LeftBehind" code="partner_distance > 2.2 || partner_unseen > 0.5"/>
        <GoTo name="Follow" where="behind_partner" pace="hurry" within="0.3"/>
      </Sequence>
      <LookAt name="WatchHisBack" where="partners_back" msec="2000"/>
    </ReactiveFallback>
  </BehaviorTree>
</root>
