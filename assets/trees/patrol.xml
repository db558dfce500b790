<?xml version="1.0" encoding="UTF-8"?>
<root BTCPP_format="4" main_tree_to_execute="Patrol">
  <BehaviorTree ID="Patrol">
    <ReactiveFallback name="Patrol">
      <ReactiveSequence name="Wonder">
        <Condition ID="Suspicious"/>
        <Face name="Stare" at="{glimpse}" msec="1000"/>
      </ReactiveSequence>
      <Sequence name="Beat">
        <Waypoint place="{post}"/>
        <ForceSuccess name="OrSkip">
          <RetryUntilSuccessful name="Retry" num_attempts="2">
            <MoveTo name="Walk" to="{post}" pace="walk"/>
          </RetryUntilSuccessful>
        </ForceSuccess>
        <PassWaypoint/>
        <RandomChoice name="Linger" weights="3;2">
          <LookAround msec="2200" degrees="55"/>
          <Sleep name="Rest" msec="900"/>
        </RandomChoice>
      </Sequence>
    </ReactiveFallback>
  </BehaviorTree>
</root>
