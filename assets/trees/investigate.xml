<?xml version="1.0" encoding="UTF-8"?>
<root BTCPP_format="4" main_tree_to_execute="Investigate">
  <BehaviorTree ID="Investigate">
    <ReactiveFallback name="Investigate">
      <!-- Succeeds once for each new lead, which aborts the check and starts it again. -->
      <Sequence name="Redirect">
        <Condition ID="FreshLead"/>
        <TakeLead place="{spot}"/>
      </Sequence>
      <Sequence name="SpinRound">
        <ScriptCondition name="Startled" code="startled"/>
        <Face name="Spin" at="{spot}" msec="700"/>
      </Sequence>
      <Sequence name="Check">
        <Say line="Who's there?|What was that?|I'd better look."/>
        <!-- Footsteps give a new lead every second, and he must not stop for each. -->
        <ForceSuccess name="OrSkip">
          <Cooldown name="NowAndThen" msec="4000">
            <Face name="Listen" at="{spot}" msec="700"/>
          </Cooldown>
        </ForceSuccess>
        <ForceSuccess name="OrSkip">
          <RetryUntilSuccessful name="Retry" num_attempts="2">
            <MoveTo name="GoLook" to="{spot}" pace="hurry" within="0.8"/>
          </RetryUntilSuccessful>
        </ForceSuccess>
        <LookAround msec="3000" degrees="100"/>
        <Say name="Shrug" line="Rats, probably.|Just the wind.|Back to my round."/>
        <GiveUp/>
      </Sequence>
    </ReactiveFallback>
  </BehaviorTree>
</root>
