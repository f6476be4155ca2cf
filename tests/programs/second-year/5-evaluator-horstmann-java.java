import java.util.Scanner;

/**
   This program calculates the value of an expression
   consisting of numbers, arithmetic operators, and parentheses.
*/
public class ExpressionCalculator
{
   public static void main(String[] args)
   {
      Scanner in = new Scanner(System.in);
      while (in.hasNextLine())
      {
         String input = in.nextLine();
         try
         {
            Evaluator e = new Evaluator(input);
            System.out.println(input + "=" + e.getExpressionValue());
         }
         catch (ArithmeticException exception)
         {
            System.out.println(input + ": " + exception.getMessage());
         }
      }
   }
}

class Evaluator
{
   private ExpressionTokenizer tokenizer;

   public Evaluator(String anExpression)
   {
      tokenizer = new ExpressionTokenizer(anExpression);
   }

   /**
      Evaluates the expression.
      @return the value of the expression
   */
   public int getExpressionValue()
   {
      int value = getTermValue();
      while ("+".equals(tokenizer.peekToken()) || "-".equals(tokenizer.peekToken()))
      {
         if ("+".equals(tokenizer.nextToken())) { value = value + getTermValue(); }
         else { value = value - getTermValue(); }
      }
      return value;
   }

   public int getTermValue()
   {
      int value = getFactorValue();
      boolean done = false;
      while (!done)
      {
         String next = tokenizer.peekToken();
         if ("*".equals(next) || "/".equals(next))
         {
            tokenizer.nextToken(); // Discard "*" or "/"
            int value2 = getFactorValue();
            if ("*".equals(next)) { value = value * value2; }
            else { value = value / value2; }
         }
         else { done = true; }
      }
      return value;
   }

   public int getFactorValue()
   {
      int value;
      if ("(".equals(tokenizer.peekToken()))
      {
         tokenizer.nextToken(); // Discard "("
         value = getExpressionValue();
         tokenizer.nextToken(); // Discard ")"
      }
      else
      {
         value = Integer.parseInt(tokenizer.nextToken());
      }
      return value;
   }
}

class ExpressionTokenizer
{
   private String[] tokens;
   private int position;

   public ExpressionTokenizer(String anInput)
   {
      tokens = anInput.split("(?<=[-+*/()])|(?=[-+*/()])");
   }

   public String peekToken()
   {
      return position < tokens.length ? tokens[position] : null;
   }

   public String nextToken() { return tokens[position++]; }
}
