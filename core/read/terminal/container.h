#pragma once

#include <QByteArray>
#include <QCoreApplication>

#include <functional>

namespace yendor::read {

/// Takes the terminal's output out of a ttyrec, an asciinema cast, a `script` typescript or a raw log. The bytes may
/// come in any pieces; a record that is not yet whole waits for the rest.
class Container
{
    Q_DECLARE_TR_FUNCTIONS(Container)

public:
    using Sink = std::function<void(QByteArrayView)>;

    /// Throws InputError at damage, once all that came before it has been passed on.
    void feed(QByteArrayView bytes, const Sink& sink);

private:
    enum class Format { Unknown, Ttyrec, ChannelledTtyrec, Cast, Raw };

    /// Each returns how many bytes it has used up: none if it needs more.
    qsizetype recognise(QByteArrayView bytes);
    [[nodiscard]] qsizetype takeRecord(QByteArrayView bytes, const Sink& sink) const;
    [[nodiscard]] qsizetype takeCastLine(QByteArrayView bytes, const Sink& sink) const;
    [[noreturn]] void damaged() const;

    Format m_format = Format::Unknown;
    QByteArray m_waiting;
    qint64 m_offset = 0;
};

} // namespace yendor::read
