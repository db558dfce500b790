<?xml version="1.0" encoding="UTF-8"?>
<root BTCPP_format="4" main_tree_to_execute="Retreat">
  <include path="common.xml"/>
  <BehaviorTree ID="Retreat">
    <Fallback name="Retreat">
      <SubTree ID="TakeHit"/>
      <Sequence name="Withdraw">
        <Say line="I'm hurt! Falling back!|I need a bandage!"/>
        <Cover place="{cover}"/>
        <ForceSuccess name="Try">
          <MoveTo name="MoveToCover" to="{cover}" pace="limp" within="0.3"/>
        </ForceSuccess>
        <Face name="LookBack" at="{last_known}" msec="500"/>
        <When name="WhileSafe" abort="self">
          <Inverter name="Not">
            <TargetWithin tiles="2.5"/>
          </Inverter>
          <Recover/>
        </When>
      </Sequence>
    </Fallback>
  </BehaviorTree>
</root>
