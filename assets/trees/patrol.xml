<?xml version="1.0" encoding="UTF-8"?>
<root BTCPP_format="4" main_tree_to_execute="Patrol">
  <BehaviorTree ID="Patrol">
    <ReactiveFallback name="Patrol">
      <ReactiveSequence name="Wonder">
        <Condition ID="Suspicious"/>
        <Face name="Stare" at="{glimpse}" msec="1000"/>
      </ReactiveSequence>
      <Sequence name="TendLamp">
        <Condition ID="DarkLamp"/>
        <Say name="Tut" line="That lamp's out. I'll light it.|Who put that out?"/>
        <ForceSuccess name="OrSkip">
          <When name="WhileOut" abort="self">
            <Condition ID="DarkLamp"/>
            <Sequence name="GoAndLight">
              <MoveTo name="GoToLamp" to="{dark_lamp}" pace="walk" within="0.9"/>
              <Relight at="{dark_lamp}"/>
            </Sequence>
          </When>
        </ForceSuccess>
        <LampDone/>
      </Sequence>
      <Sequence name="Beat">
        <Waypoint place="{post}"/>
        <ForceSuccess name="OrSkip">
          <RetryUntilSuccessful name="Retry" num_attempts="2">
            <MoveTo name="Walk" to="{post}" pace="walk"/>
          </RetryUntilSuccessful>
        </ForceSuccess>
        <PassWaypoint/>
        <Fallback name="Pause">
          <Sequence name="OnEdge">
            <Condition ID="Wary"/>
            <LookAround name="LookBehind" msec="3000" degrees="120"/>
          </Sequence>
          <RandomChoice name="Linger" weights="3;2">
            <LookAround msec="2200" degrees="55"/>
            <Sleep name="Rest" msec="900"/>
          </RandomChoice>
        </Fallback>
      </Sequence>
    </ReactiveFallback>
  </BehaviorTree>
</root>
