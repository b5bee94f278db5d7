# Perl's Mojo::URL. __init__.py has the protocol.
use strict;
use warnings;
use JSON::PP;
use Time::HiRes 'time';

sub version {
    require Mojolicious;
    return Mojolicious->VERSION;
}

sub fields {
    my ($text, $base) = @_;
    my $url = Mojo::URL->new($text);
    $url = $url->to_abs(Mojo::URL->new($base)) if defined $base;
    my $href = $url->to_unsafe_string;

    # Its username, password and fragment are decoded, so they are read from what it writes.
    my ($username, $password) = defined $url->userinfo ? $href =~ m{//([^:@]*)(?::([^@]*))?@} : ();
    my ($fragment) = defined $url->fragment ? $href =~ /#([^#]*)\z/ : ();
    return {
        href => $href, scheme => defined $url->scheme ? $url->protocol : undef,
        username => $username, password => $password,
        host => scalar $url->host_port, hostname => scalar $url->ihost, port => $url->port,
        pathname => $url->path->to_string, query => $url->query->to_string, fragment => $fragment,
    };
}

my $json = JSON::PP->new->ascii;
$| = 1;
while (my $line = <STDIN>) {
    my (undef, @question) = @{ $json->decode($line) };
    my $start = time;
    my $reply = eval { @question ? { fields => fields(@question) } : { version => version() } };
    $reply //= { error => "$@" };
    $reply->{seconds} = time - $start;
    print $json->encode($reply), "\n";
}
