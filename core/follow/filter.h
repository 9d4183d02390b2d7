#pragma once

#include <QByteArray>

namespace yendor::follow {

/// Stands before libvterm, which can hang, crash or misdraw on what real terminals take. It lets through only whole
/// UTF-8 characters and the whole, bounded sequences that draw; so the result does not depend on how the input is cut.
class Filter
{
public:
    /// Adds to `out`.
    void feed(QByteArrayView bytes, QByteArray& out);

private:
    enum class State { Text, Escape, Sequence, TitleStart, Title, Palette };

    void take(uchar byte, QByteArray& out);
    void takeHighByte(uchar byte, QByteArray& out);
    void takeEscape(uchar byte, QByteArray& out);
    void takeTitle(uchar byte);
    void endSequence(char command, QByteArray& out);
    void switchToCp437(QByteArray& out);
    void print(char32_t character, QByteArray& out);

    State m_state = State::Text;
    /// The sequence, title or UTF-8 character so far.
    QByteArray m_partial;
    char32_t m_lastCharacter = 0;
    bool m_cp437 = false;
};

} // namespace yendor::follow
