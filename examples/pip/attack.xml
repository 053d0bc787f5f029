<Animation Name="Attack" Loop="false" TexturePath="pip.png">
    <Keyframe OffsetX="0" OffsetY="144" SizeX="48" SizeY="48" Time="0.05" PivotX="24" PivotY="45"/>
    <Keyframe OffsetX="48" OffsetY="144" SizeX="48" SizeY="48" Time="0.1" PivotX="24" PivotY="45" MoveX="3"/>
    <Keyframe OffsetX="96" OffsetY="144" SizeX="48" SizeY="48" Time="0.05" PivotX="24" PivotY="45" MoveX="6">
        <Box Name="hit" X="30" Y="8" Width="16" Height="30"/>
        <Point Name="tip" X="45" Y="36"/>
        <Event Name="sound" Value="sounds/swing.wav"/>
    </Keyframe>
    <Keyframe OffsetX="144" OffsetY="144" SizeX="48" SizeY="48" Time="0.05" PivotX="24" PivotY="45" MoveX="2">
        <Box Name="hit" X="35" Y="20" Width="11" Height="23"/>
    </Keyframe>
    <Keyframe OffsetX="192" OffsetY="144" SizeX="48" SizeY="48" Time="0.1" PivotX="24" PivotY="45">
        <Cancel Into="attack2"/>
    </Keyframe>
    <Keyframe OffsetX="240" OffsetY="144" SizeX="48" SizeY="48" Time="0.1" PivotX="24" PivotY="45">
        <Cancel Into="attack2"/>
    </Keyframe>
    <Keyframe OffsetX="288" OffsetY="144" SizeX="48" SizeY="48" Time="0.05" PivotX="24" PivotY="45">
        <Cancel Into="attack2"/>
    </Keyframe>
</Animation>
