<?xml version="1.0" encoding="UTF-8"?>
<root BTCPP_format="4">
  <!-- A blow aborts the whole tree; this branch then covers the time that he is off balance. -->
  <BehaviorTree ID="TakeHit">
    <Sequence name="Stagger">
      <Staggered/>
      <Reel/>
    </Sequence>
  </BehaviorTree>

  <!-- Succeeds once for each new lead, and writes its place to {spot}. -->
  <BehaviorTree ID="NewLead">
    <Sequence name="Redirect">
      <FreshLead/>
      <TakeLead place="{spot}"/>
    </Sequence>
  </BehaviorTree>
</root>
