<?xml version="1.0" encoding="UTF-8"?>
<root BTCPP_format="4" main_tree_to_execute="Search">
  <BehaviorTree ID="Search">
    <ReactiveFallback name="Search">
      <Sequence name="EnGarde">
        <ScriptCondition name="KnifeIsNear" code="startled &amp;&amp; thief_is_armed &amp;&amp; parries"/>
        <Parry msec="700"/>
      </Sequence>
      <!-- In a crowd he leaves it to others, or a whole town would come. -->
      <Sequence name="PassItOn">
        <ScriptCondition name="HasNews" code="sighting_age &lt; 1.5 &amp;&amp; since_shout > 2 &amp;&amp; difficulty != easy &amp;&amp; allies_near &lt; 2"/>
        <Cry name="Relay" tiles="20"/>
      </Sequence>
      <!-- An archer loses sight of the thief on his way to the rack, and must still get there. -->
      <Cooldown name="NowAndThen" msec="10000">
        <Sequence name="Rearm">
          <Condition ID="OutOfBolts"/>
          <Supply place="{rack}"/>
          <MoveTo name="GoFetch" to="{rack}" pace="run" within="1.25"/>
          <Restock/>
        </Sequence>
      </Cooldown>
      <Sequence name="FlushOut">
        <Condition ID="SawHimHide"/>
        <Say name="Gloat" line="I saw you get in there!|Out you come!"/>
        <ForceSuccess name="OrSkip">
          <!-- Seeing the thief ends the search half way, and shows that he is no longer in there. -->
          <TryCatch name="GoAndFlush" catch_on_halt="true">
            <MoveTo name="GoToHideout" to="{hideout}" pace="run" within="0.9"/>
            <Rummage at="{hideout}"/>
            <HideoutDone name="FoundHim" _skipIf="!tracking"/>
          </TryCatch>
        </ForceSuccess>
        <HideoutDone/>
      </Sequence>
      <Sequence name="ManDown">
        <Condition ID="FoundBody"/>
        <ForceSuccess name="OrSkip">
          <Sequence name="GoAndTend">
            <MoveTo name="GoToHim" to="{body}" pace="run" within="1"/>
            <Shout name="RaiseAlarm"/>
            <Tend at="{body}"/>
          </Sequence>
        </ForceSuccess>
        <BodyDone/>
      </Sequence>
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
        <Fallback name="WhereTo">
          <Sequence name="RoundTheSmoke">
            <ScriptCondition name="LostInSmoke" code="lost_in_smoke"/>
            <Say name="Guess" line="He must come out there!|Round the smoke!"/>
            <Find where="beyond_smoke" place="{spot}"/>
          </Sequence>
          <Say line="Where did he go?|I'll find you.|He can't be far."/>
        </Fallback>
        <ForceSuccess name="OrSkip">
          <RetryUntilSuccessful name="Retry" num_attempts="2">
            <MoveTo name="LastSeen" to="{spot}" pace="run" within="0.6"/>
          </RetryUntilSuccessful>
        </ForceSuccess>
        <!-- The places come from a search that he shares with the others. -->
        <Repeat name="FourPlaces" num_cycles="4">
          <ForceSuccess name="OrSkip">
            <Sequence name="CheckOne">
              <Fallback name="LookHere">
                <Sequence name="TurnOut">
                  <NearbyHideout place="{nook}"/>
                  <Say name="Warn" line="He could be in there...|I'll look in here."/>
                  <MoveTo name="GoRummage" to="{nook}" pace="walk" within="0.9"/>
                  <Rummage at="{nook}"/>
                </Sequence>
                <LookAround msec="1300" degrees="80"/>
              </Fallback>
              <HidingPlace near="{spot}" place="{nook}"/>
              <Say name="Share" line="I'll try this way.|I'll take this side."/>
              <MoveTo name="GoCheck" to="{nook}" pace="hurry" within="0.6"/>
            </Sequence>
          </ForceSuccess>
        </Repeat>
        <Say name="Shrug" line="Lost him. Stay sharp.|Gone. I'll keep my eyes open."/>
        <GiveUp/>
      </Sequence>
    </ReactiveFallback>
  </BehaviorTree>
</root>
