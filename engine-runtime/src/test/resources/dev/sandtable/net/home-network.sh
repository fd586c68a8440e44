# Runs its arguments as 192.0.2.1, outside a home router (192.0.2.2) with the namespaces ann (10.0.0.2) and bob (10.0.0.3)
# behind it. Start it in network and mount namespaces of its own: all of this then ends with it.
set -eu
PATH=$PATH:/sbin:/usr/sbin
mount -t tmpfs none /run
ip link set lo up
ip netns add router
ip link add name outside type veth peer name wan netns router
ip address add 192.0.2.1/24 dev outside
ip link set outside up
ip route add 10.0.0.0/24 via 192.0.2.2
ip -n router -batch - <<END
address add 192.0.2.2/24 dev wan
link set wan up
link add name lan type bridge
address add 10.0.0.1/24 dev lan
link set lan up
END
for home in ann:2 bob:3; do
    name=${home%:*}
    ip netns add "$name"
    ip -n router link add name "$name" type veth peer name wire netns "$name"
    ip -n router link set dev "$name" master lan up
    ip -n "$name" -batch - <<END
link set lo up
address add 10.0.0.${home#*:}/24 dev wire
link set wire up
route add default via 10.0.0.1
END
done
ip netns exec router sh -c 'echo 1 >/proc/sys/net/ipv4/ip_forward'
ip netns exec router nft -f - <<END
table ip home {
    chain leaving { type nat hook postrouting priority 100; oifname "wan" masquerade random; }
    chain entering { type filter hook forward priority 0; iifname "wan" ct state != established drop; }
}
END
exec "$@"
