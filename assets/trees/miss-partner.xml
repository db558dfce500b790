<?xml version="1.0" encoding="UTF-8"?>
<root BTCPP_format="4" main_tree_to_execute="MissHim">
  <BehaviorTree ID="MissHim">
    <Sequence name="MissHim">
      <Say line="Where's he got to?|He was just here..."/>
      <ForceSuccess name="OrSkip">
        <GoTo name="GoBack" where="partner" pace="hurry" within="0.8"/>
      </ForceSuccess>
      <LookAround msec="4000" degrees="160"/>
      <Say name="Worry" line="I don't like this."/>
      <Script name="Wait" code="my_patient_until = time + 40"/>
    </Sequence>
  </BehaviorTree>
</root>
