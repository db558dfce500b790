<root BTCPP_format="4">
  <BehaviorTree ID="Flee">
    <Fallback name="Flee">
      <Sequence name="Unload">
        <Carrying/>
        <Drop msec="150"/>
      </Sequence>
      <Sequence name="Shelter">
        <GoTo name="ToHall" place="hall" speed="60"/>
        <Sleep name="Cower" msec="3000"/>
      </Sequence>
    </Fallback>
  </BehaviorTree>
</root>
