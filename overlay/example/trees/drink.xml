<root BTCPP_format="4">
  <BehaviorTree ID="Quench">
    <Sequence name="Quench">
      <GoTo name="ToWell" place="well"/>
      <Drink msec="4000"/>
    </Sequence>
  </BehaviorTree>
</root>
