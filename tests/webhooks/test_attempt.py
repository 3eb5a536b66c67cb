import ssl
from datetime import UTC, datetime, timedelta

import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from service.webhooks import attempt
from service.webhooks.addresses import address_of
from service.webhooks.attempt import Attempt
from service.webhooks.delivery import LONGEST_WAIT_SECONDS, wait_after
from tests.support.processes import free_port
from tests.support.receivers import PATIENCE, Receiver, answering, hanging, trickling


def post(url, seconds=PATIENCE):
    return Attempt(address_of(url), seconds).post({}, b"{}")


def test_a_name_a_query_and_a_login_are_kept():
    with Receiver() as receiver:
        assert post(f"http://bot:p%40ss@localhost:{receiver.server_port}/é?key=1#part") is None
        [sent] = receiver.take()
    assert (sent.path, sent.headers["Host"]) == ("/%C3%A9?key=1", f"localhost:{receiver.server_port}")
    assert sent.headers["authorization"] == "Basic Ym90OnBAc3M="


def test_a_redirect_is_not_followed():
    with Receiver() as elsewhere, Receiver(answering(307, Location=elsewhere.url)) as receiver:
        assert "307" in post(receiver.url).problem
        assert elsewhere.deliveries.empty()


def test_the_answers_body_is_not_waited_for():
    def endless(handler):
        answering(200, Content_Length="1000000000")(handler)
        hanging(handler)

    with Receiver(endless) as receiver:
        assert post(receiver.url, PATIENCE / 2) is None


def test_a_receiver_that_trickles_is_cut_off():
    with Receiver(trickling) as receiver:
        assert post(receiver.url, 2) == attempt.TOO_SLOW
        assert receiver.cut_off.wait(PATIENCE)


def test_each_failure_has_its_words():
    assert post(f"http://127.0.0.1:{free_port()}/") == attempt.UNREACHABLE
    busy = answering(429, Retry_After="120")
    with Receiver(lambda _: None, lambda handler: handler.wfile.write(b"hello\r\n"), 410, busy) as receiver:
        assert [post(receiver.url) for _ in range(3)] == [attempt.BROKE_OFF, attempt.BROKE_OFF, attempt.GONE]
        assert post(receiver.url) == ("The receiver answered with an error (status 429).", 120, False)


def test_nothing_is_sent_to_a_name_whose_addresses_are_refused(monkeypatch):
    """Loopback stands in for a link-local address, so that even a broken guard reaches only this test."""
    monkeypatch.setattr(attempt, "has_link_local", lambda addresses: "127.0.0.1" in addresses)
    with Receiver() as receiver:
        assert post(f"http://localhost:{receiver.server_port}/") == attempt.LINK_LOCAL
        assert receiver.deliveries.empty()


@pytest.fixture
def certificate(tmp_path):
    """For localhost, with its key."""
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.now(UTC)
    name, day = x509.Name.from_rfc4514_string("CN=localhost"), timedelta(days=1)
    builder = x509.CertificateBuilder(name, name, key.public_key(), 1, now - day, now + day)
    signed = builder.add_extension(x509.SubjectAlternativeName([x509.DNSName("localhost")]), False).sign(
        key, hashes.SHA256()
    )
    pem, file = serialization.Encoding.PEM, tmp_path / "localhost.pem"
    private = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    file.write_bytes(signed.public_bytes(pem) + private)
    return file


def test_https_checks_the_certificate_against_the_name(certificate, monkeypatch):
    receiver, context = Receiver(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate)
    receiver.socket = context.wrap_socket(receiver.socket, server_side=True)
    with receiver:
        assert post(f"https://localhost:{receiver.server_port}/") == attempt.NOT_SECURE
        monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
        assert post(f"https://localhost:{receiver.server_port}/") is None
        assert post(f"https://127.0.0.1:{receiver.server_port}/") == attempt.NOT_SECURE


def test_retries_back_off():
    assert [int(wait_after(failures)) for failures in (1, 2, 3, 4)] == [1, 2, 4, 8]
    assert (wait_after(1, 120), wait_after(1, 10**9), wait_after(10**6)) == (120, *[LONGEST_WAIT_SECONDS] * 2)
