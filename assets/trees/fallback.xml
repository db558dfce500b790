<?xml version="1.0" encoding="UTF-8"?>
<root BTCPP_format="4" main_tree_to_execute="Safeguard">
  <BehaviorTree ID="Safeguard">
    <!-- Runs on whatever resources are free while a guard is staggered, changing mode, planning or stuck. -->
    <ReactiveFallback name="Safeguard">
      <Sequence name="Stagger">
        <Condition ID="Staggered"/>
        <Fallback name="ReelOrWait">
          <Reel/>
          <Sleep name="Wait" msec="200"/>
        </Fallback>
      </Sequence>
      <Sequence name="StandGround">
        <Condition ID="Stuck"/>
        <Condition ID="Tracking"/>
        <Fallback name="Defend">
          <Cooldown name="CallOut" msec="3000">
            <Shout/>
          </Cooldown>
          <Parry msec="600" _failureIf="!parries"/>
          <Face name="Watch" at="{last_known}" msec="500"/>
          <Sleep name="Wait" msec="500"/>
        </Fallback>
      </Sequence>
    </ReactiveFallback>
  </BehaviorTree>
</root>
