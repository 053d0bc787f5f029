<Animation Name="Attack3" Loop="false" TexturePath="pip.png">
    <Keyframe OffsetX="0" OffsetY="96" SizeX="48" SizeY="48" Time="0.05" PivotX="24" PivotY="45"/>
    <Keyframe OffsetX="0" OffsetY="336" SizeX="48" SizeY="48" Time="0.05" PivotX="24" PivotY="45" MoveX="-2"/>
    <Keyframe OffsetX="48" OffsetY="336" SizeX="48" SizeY="48" Time="0.15" PivotX="24" PivotY="45" MoveX="-1">
        <Point Name="tip" X="36" Y="38"/>
        <Event Name="effect" Value="spark.xml" Point="tip" Follow="true"/>
    </Keyframe>
    <Keyframe OffsetX="96" OffsetY="336" SizeX="48" SizeY="48" Time="0.05" PivotX="24" PivotY="45" MoveX="15">
        <Box Name="hit" X="30" Y="25" Width="17" Height="17" Damage="25" HitStop="0.2" Stun="0.8" Push="64"/>
        <Box Name="hurt" X="16" Y="14" Width="22" Height="27"/>
        <Point Name="tip" X="45" Y="33"/>
        <Point Name="feet" X="14" Y="45"/>
        <Event Name="sound" Value="sounds/lunge.wav"/>
        <Event Name="effect" Value="dust.xml" Point="feet"/>
    </Keyframe>
    <Keyframe OffsetX="144" OffsetY="336" SizeX="48" SizeY="48" Time="0.1" PivotX="24" PivotY="45" MoveX="9">
        <Box Name="hit" X="32" Y="26" Width="15" Height="16" Damage="25" HitStop="0.2" Stun="0.8" Push="64"/>
        <Box Name="hurt" X="17" Y="15" Width="22" Height="28"/>
        <Point Name="tip" X="45" Y="34"/>
    </Keyframe>
    <Keyframe OffsetX="192" OffsetY="336" SizeX="48" SizeY="48" Time="0.15" PivotX="24" PivotY="45" MoveX="2"/>
    <Keyframe OffsetX="240" OffsetY="336" SizeX="48" SizeY="48" Time="0.1" PivotX="24" PivotY="45"/>
    <Keyframe OffsetX="288" OffsetY="336" SizeX="48" SizeY="48" Time="0.15" PivotX="24" PivotY="45"/>
</Animation>
