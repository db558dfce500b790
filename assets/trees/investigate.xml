<?xml version="1.0" encoding="UTF-8"?>
<root BTCPP_format="4" main_tree_to_execute="Investigate">
  <include path="common.xml"/>
  <BehaviorTree ID="Investigate">
    <ReactiveFallback name="Investigate">
      <SubTree ID="NewLead" spot="{spot}"/>
      <Sequence name="Check">
        <Say line="Who's there?|What was that?|I'd better look."/>
        <Face name="Listen" at="{spot}" msec="700"/>
        <ForceSuccess name="Try">
          <MoveTo name="GoLook" to="{spot}" pace="hurry" within="0.8"/>
        </ForceSuccess>
        <LookAround msec="3000" degrees="100"/>
        <Say name="Shrug" line="Rats, probably.|Just the wind.|Back to my round."/>
        <GiveUp/>
      </Sequence>
    </ReactiveFallback>
  </BehaviorTree>
</root>
