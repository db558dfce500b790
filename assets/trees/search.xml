<?xml version="1.0" encoding="UTF-8"?>
<root BTCPP_format="4" main_tree_to_execute="Search">
  <include path="common.xml"/>
  <BehaviorTree ID="Search">
    <ReactiveFallback name="Search">
      <SubTree ID="NewLead" spot="{spot}"/>
      <Sequence name="Hunt">
        <Say line="Where did he go?|I'll find you.|He can't be far."/>
        <ForceSuccess name="Try">
          <MoveTo name="LastSeen" to="{spot}" pace="run" within="0.6"/>
        </ForceSuccess>
        <Repeat name="ThreePlaces" num_cycles="3">
          <ForceSuccess name="Try">
            <Sequence name="CheckOne">
              <HidingPlace near="{spot}" place="{nook}"/>
              <MoveTo name="GoCheck" to="{nook}" pace="hurry" within="0.6"/>
              <LookAround msec="1300" degrees="80"/>
            </Sequence>
          </ForceSuccess>
        </Repeat>
        <Say name="Shrug" line="Lost him.|Gone. Back to my post."/>
        <GiveUp/>
      </Sequence>
    </ReactiveFallback>
  </BehaviorTree>
</root>
