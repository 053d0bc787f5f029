<Animation Name="Death" Loop="false" TexturePath="pip.png">
    <Keyframe OffsetX="0" OffsetY="432" SizeX="48" SizeY="48" Time="0.1" PivotX="24" PivotY="45" MoveX="-4">
        <Event Name="sound" Value="sounds/death.wav"/>
    </Keyframe>
    <Keyframe OffsetX="48" OffsetY="432" SizeX="48" SizeY="48" Time="0.15" PivotX="24" PivotY="45" MoveX="-3"/>
    <Keyframe OffsetX="96" OffsetY="432" SizeX="48" SizeY="48" Time="0.15" PivotX="24" PivotY="45"/>
    <Keyframe OffsetX="144" OffsetY="432" SizeX="48" SizeY="48" Time="0.15" PivotX="24" PivotY="45"/>
    <Keyframe OffsetX="192" OffsetY="432" SizeX="48" SizeY="48" Time="0.1" PivotX="24" PivotY="45">
        <Point Name="feet" X="24" Y="45"/>
        <Event Name="sound" Value="sounds/land.wav"/>
        <Event Name="effect" Value="dust.xml" Point="feet"/>
    </Keyframe>
    <Keyframe OffsetX="240" OffsetY="432" SizeX="48" SizeY="48" Time="0.1" PivotX="24" PivotY="45"/>
    <Keyframe OffsetX="288" OffsetY="432" SizeX="48" SizeY="48" Time="0.15" PivotX="24" PivotY="45"/>
    <Keyframe OffsetX="336" OffsetY="432" SizeX="48" SizeY="48" Time="0.5" PivotX="24" PivotY="45"/>
</Animation>
