<?xml version="1.0" encoding="UTF-8"?>
<root BTCPP_format="4" main_tree_to_execute="Ferry">
  <BehaviorTree ID="Ferry">
    <Sequence name="Ferry">
      <Fallback name="GetAboard">
        <Condition ID="Holding"/>
        <!-- Board ends by handing the mover to a hold, which belongs to the mode. -->
        <Timeout name="ForAWhile" msec="10000">
          <Board/>
        </Timeout>
        <ForceFailure name="ThenAgain">
          <LookAround msec="1500"/>
        </ForceFailure>
      </Fallback>
      <ReactiveFallback name="Work">
        <ReactiveSequence name="WhileOnStation">
          <Condition ID="OnStation"/>
          <Winch/>
        </ReactiveSequence>
        <Sleep name="Regain" msec="1000"/>
      </ReactiveFallback>
    </Sequence>
  </BehaviorTree>
</root>
