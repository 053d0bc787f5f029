<Animation Name="Attack2" Loop="false" TexturePath="pip.png">
    <Keyframe OffsetX="0" OffsetY="288" SizeX="48" SizeY="48" Time="0.05" PivotX="24" PivotY="45"/>
    <Keyframe OffsetX="48" OffsetY="288" SizeX="48" SizeY="48" Time="0.05" PivotX="24" PivotY="45" MoveX="2"/>
    <Keyframe OffsetX="96" OffsetY="288" SizeX="48" SizeY="48" Time="0.05" PivotX="24" PivotY="45" MoveX="5">
        <Box Name="hit" X="30" Y="10" Width="17" Height="34" Stun="0.7"/>
        <Event Name="sound" Value="sounds/swing2.wav"/>
    </Keyframe>
    <Keyframe OffsetX="144" OffsetY="288" SizeX="48" SizeY="48" Time="0.05" PivotX="24" PivotY="45" MoveX="1">
        <Box Name="hit" X="34" Y="7" Width="13" Height="26" Stun="0.7"/>
    </Keyframe>
    <Keyframe OffsetX="192" OffsetY="288" SizeX="48" SizeY="48" Time="0.15" PivotX="24" PivotY="45">
        <Cancel Into="attack3"/>
    </Keyframe>
    <Keyframe OffsetX="240" OffsetY="288" SizeX="48" SizeY="48" Time="0.1" PivotX="24" PivotY="45">
        <Cancel Into="attack3"/>
    </Keyframe>
</Animation>
