<?xml version="1.0" encoding="UTF-8"?>
<root BTCPP_format="4" main_tree_to_execute="Engage">
  <include path="common.xml"/>
  <BehaviorTree ID="Engage">
    <Fallback name="Engage">
      <SubTree ID="TakeHit"/>
      <When name="InRange" abort="lower_priority">
        <TargetWithin tiles="3"/>
        <Attack engage_range="3"/>
      </When>
      <Sequence name="RunDown">
        <Say line="Thief!|Stop right there!|I see you!"/>
        <Pursue name="Chase" within="1"/>
      </Sequence>
      <!-- There is no way to him. -->
      <Face name="Glare" at="{last_known}" msec="800"/>
    </Fallback>
  </BehaviorTree>
</root>
