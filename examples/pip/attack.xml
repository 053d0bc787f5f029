<Animation Name="Attack" Loop="false" TexturePath="pip.png">
    <Keyframe OffsetX="0" OffsetY="144" SizeX="48" SizeY="48" Time="0.05"/>
    <Keyframe OffsetX="48" OffsetY="144" SizeX="48" SizeY="48" Time="0.2"/>
    <Keyframe OffsetX="96" OffsetY="144" SizeX="48" SizeY="48" Time="0.05">
        <Box Name="hit" X="30" Y="8" Width="16" Height="30"/>
        <Event Name="sound" Value="swing"/>
    </Keyframe>
    <Keyframe OffsetX="144" OffsetY="144" SizeX="48" SizeY="48" Time="0.05">
        <Box Name="hit" X="35" Y="20" Width="11" Height="23"/>
    </Keyframe>
    <Keyframe OffsetX="192" OffsetY="144" SizeX="48" SizeY="48" Time="0.15"/>
    <Keyframe OffsetX="240" OffsetY="144" SizeX="48" SizeY="48" Time="0.1"/>
    <Keyframe OffsetX="288" OffsetY="144" SizeX="48" SizeY="48" Time="0.1"/>
</Animation>
