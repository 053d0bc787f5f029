<Animation Name="Run" Loop="true" TexturePath="pip.png">
    <Keyframe OffsetX="0" OffsetY="192" SizeX="48" SizeY="48" Time="0.05" PivotX="24" PivotY="45">
        <Event Name="sound" Value="sounds/step.wav"/>
    </Keyframe>
    <Keyframe OffsetX="48" OffsetY="192" SizeX="48" SizeY="48" Time="0.05" PivotX="24" PivotY="45"/>
    <Keyframe OffsetX="96" OffsetY="192" SizeX="48" SizeY="48" Time="0.05" PivotX="24" PivotY="45"/>
    <Keyframe OffsetX="144" OffsetY="192" SizeX="48" SizeY="48" Time="0.05" PivotX="24" PivotY="45"/>
    <Keyframe OffsetX="192" OffsetY="192" SizeX="48" SizeY="48" Time="0.05" PivotX="24" PivotY="45">
        <Event Name="sound" Value="sounds/step.wav"/>
    </Keyframe>
    <Keyframe OffsetX="240" OffsetY="192" SizeX="48" SizeY="48" Time="0.05" PivotX="24" PivotY="45"/>
    <Keyframe OffsetX="288" OffsetY="192" SizeX="48" SizeY="48" Time="0.05" PivotX="24" PivotY="45"/>
    <Keyframe OffsetX="336" OffsetY="192" SizeX="48" SizeY="48" Time="0.05" PivotX="24" PivotY="45"/>
</Animation>
