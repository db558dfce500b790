<?xml version="1.0" encoding="UTF-8"?>
<root BTCPP_format="4" main_tree_to_execute="Search">
  <BehaviorTree ID="Search">
    <ReactiveFallback name="Search">
      <!-- An archer loses sight of the thief on his way to the rack, and must still get there. -->
      <Cooldown name="NowAndThen" msec="10000">
        <Sequence name="Rearm">
          <Condition ID="OutOfBolts"/>
          <Supply place="{rack}"/>
          <MoveTo name="GoFetch" to="{rack}" pace="run" within="1.25"/>
          <Restock/>
        </Sequence>
      </Cooldown>
      <Sequence name="Obey">
        <Condition ID="HasDuty"/>
        <ForceSuccess name="OrSkip">
          <MoveTo name="GoAsTold" to="{duty}" pace="run" within="1.2"/>
        </ForceSuccess>
        <StandGuard/>
        <DutyDone/>
      </Sequence>
      <!-- Succeeds once for each new lead, which aborts the hunt and starts it again. -->
      <Sequence name="Redirect">
        <Condition ID="FreshLead"/>
        <TakeLead place="{spot}"/>
      </Sequence>
      <Sequence name="Hunt">
        <Say line="Where did he go?|I'll find you.|He can't be far."/>
        <ForceSuccess name="OrSkip">
          <RetryUntilSuccessful name="Retry" num_attempts="2">
            <MoveTo name="LastSeen" to="{spot}" pace="run" within="0.6"/>
          </RetryUntilSuccessful>
        </ForceSuccess>
        <Repeat name="ThreePlaces" num_cycles="3">
          <ForceSuccess name="OrSkip">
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
